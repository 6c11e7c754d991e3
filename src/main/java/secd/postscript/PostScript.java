package secd.postscript;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import secd.diagnostic.Source;
import secd.isa.Data;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.ObjectCode;
import secd.isa.PlainGraph;
import secd.isa.Primitive;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.syntax.Datum;
import secd.syntax.Printer;

/** The document: a machine in the prolog, the run in the setup, and then the pages. */
public final class PostScript {
  private static final List<String> PROLOG = List.of("cells", "machine", "printer", "page");
  private static final List<String> FONTS =
      List.of("Courier", "Courier-Bold", "Helvetica", "Helvetica-Bold", "Symbol");
  private static final int OPCODES = 256;

  private PostScript() {}

  /**
   * Writes a document that applies {@code program} to {@code arguments}.
   *
   * @throws secd.diagnostic.Fault before anything is written, if the document could not run it
   */
  public static void write(ObjectCode program, List<Datum> arguments, Writer out)
      throws IOException {
    Capabilities.require(program);
    Memory memory = program.memory().copy();
    var pages = new Pages(Literals.title(program.source()));
    pages.addSource(program.source().text());
    int list = Data.loadList(memory, arguments);
    if (!arguments.isEmpty()) {
      pages.addHeading("Arguments");
    }
    for (int rest = list; rest != Cells.NIL; rest = memory.cdr(rest)) {
      var text = new StringBuilder();
      Printer.print(new PlainGraph(memory), memory.car(rest), text);
      pages.addText(text.toString());
    }
    var data = new Lists(memory, program.debugInfo());
    String run =
        "% The object code.\n"
            + data.of(program.code())
            + "% The arguments.\n"
            + data.of(list)
            + "run-machine report\n";

    writeComments(pages, out);
    writeProlog(out);
    writeSetup(pages, run, out);
    pages.writeTo(out);
    out.write("%%Trailer\nend\n%%EOF\n");
  }

  private static void writeComments(Pages pages, Writer out) throws IOException {
    out.write("%!PS-Adobe-3.0\n");
    for (String comment :
        List.of(
            "Title: " + Literals.comment(pages.title()),
            "Creator: secd",
            "LanguageLevel: 2",
            "DocumentData: Clean7Bit",
            "BoundingBox: 0 0 595 792",
            "Pages: " + pages.count(),
            "PageOrder: Ascend",
            "DocumentNeededResources: font " + String.join(" ", FONTS),
            "EndComments")) {
      out.write("%%" + comment + "\n");
    }
  }

  private static void writeProlog(Writer out) throws IOException {
    out.write("%%BeginProlog\n/secd 200 dict def\nsecd begin\n");
    for (String part : PROLOG) {
      out.write("\n" + Source.resource(PostScript.class, part + ".ps").text());
    }
    out.write("\n% The instructions, by opcode.\n");
    for (int opcode = 0; opcode < OPCODES; opcode++) {
      Instruction instruction = Instructions.withOpcode(opcode);
      if (instruction != null && Capabilities.has(instruction)) {
        out.write(opcode + " " + Literals.string(instruction.mnemonic()));
        out.write(
            instruction instanceof Primitive primitive
                ? " { " + primitive.postScript() + " } operator\n"
                : " instruction\n");
      }
    }
    out.write("end\n%%EndProlog\n");
  }

  private static void writeSetup(Pages pages, String run, Writer out) throws IOException {
    out.write("%%BeginSetup\n");
    for (String font : FONTS) {
      out.write("%%IncludeResource: font " + font + "\n");
    }
    out.write("secd begin\n/Mono /Courier latin-font\n/Mono-Bold /Courier-Bold latin-font\n");
    out.write("/title " + Literals.string(pages.title()) + " def\n");
    out.write("/columns " + Pages.COLUMNS + " def\n/depth " + Pages.ROWS + " def\n");
    out.write(run);
    out.write("%%EndSetup\n");
  }
}
