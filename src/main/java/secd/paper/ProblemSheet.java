package secd.paper;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import secd.isa.Notation;
import secd.isa.Op;
import secd.practice.CollectExercise;
import secd.practice.CompileExercise;
import secd.practice.Exercise;
import secd.trace.Markdown;
import secd.trace.Markup;
import secd.trace.TextbookTrace;

/** Prints problems of one exercise and topic as a document, with or without their answers. */
public record ProblemSheet(Markup markup, boolean hasAnswers) {
  /** Ends the title of a sheet that secd itself has filled in. */
  static final String KEY = " (answers)";

  private static final int CHARACTERS_OF_A_LINE = 45;
  private static final int COLUMNS_OF_CELLS = 4;

  public void write(List<NumberedProblem> problems) throws IOException {
    NumberedProblem first = problems.get(0);
    Notation notation = first.problem().program().language().notation();
    markup.begin(title(first) + (hasAnswers ? KEY : ""));
    markup.paragraph(
        task(first.kind(), notation)
            + (notation.isDefault() ? "" : " The notation is " + notation.name() + "."));
    if (!hasAnswers) {
      markup.paragraph(help(problems, notation));
    }
    for (NumberedProblem problem : problems) {
      markup.heading("Problem " + problem.number());
      markup.source(problem.source());
      switch (problem.kind()) {
        case TRACE -> trace(problem);
        case COMPILE -> answer(problem.problem().compilation(), CompileExercise.FIELD);
        case COLLECT -> heap(problem);
      }
    }
    markup.end();
  }

  private static String title(NumberedProblem problem) {
    String exercise =
        switch (problem.kind()) {
          case TRACE -> "Trace the machine";
          case COMPILE -> "Compile by hand";
          case COLLECT -> "Collect the garbage";
        };
    return exercise + ": " + problem.topic().title();
  }

  private static String task(Exercise.Kind kind, Notation notation) {
    return switch (kind) {
      case TRACE ->
          "Fill in every register of every row, even one that has not changed, and the instruction"
              + " that runs next. You may use the short names below the table, and define further"
              + " ones there in the same way. Code may end in three dots. The machine follows the"
              + " book's rules, without tail calls.";
      case COMPILE ->
          "Write each program's object code, as one list that ends with "
              + notation.nameOf(Op.STOP)
              + ".";
      case COLLECT ->
          "Each heap is full. List the numbers of the cells that survive a collection. Code is left"
              + " out, and →3 points to cell 3.";
    };
  }

  /** Only a Markdown sheet can be marked by secd. */
  private String help(List<NumberedProblem> problems, Notation notation) {
    NumberedProblem first = problems.get(0);
    String rules =
        "The rules are in secd's manual, in "
            + (first.kind() == Exercise.Kind.COMPILE ? "docs/language.md." : "docs/machine.md.");
    return markup instanceof Markdown
        ? rules
            + " To check your answers, run `secd problems --exercise "
            + first.kind()
            + " --topic "
            + first.topic()
            + " --first "
            + first.number()
            + " --count "
            + problems.size()
            + (notation.isDefault() ? "" : " --notation " + notation.name())
            + " --against THIS-FILE`."
        : rules;
  }

  private void trace(NumberedProblem problem) throws IOException {
    var layout = hasAnswers ? TextbookTrace.Layout.ANSWER_KEY : TextbookTrace.Layout.WORKSHEET;
    new TextbookTrace(problem.problem().replayTo(0), markup, layout)
        .run(problem.problem().traceStart(), problem.traceEnd());
    markup.gap(/* endsPage= */ true);
  }

  private void heap(NumberedProblem problem) throws IOException {
    CollectExercise heap = problem.problem().collection();
    var roots = new ArrayList<String>();
    heap.roots().forEach((register, field) -> roots.add(register + " holds " + field));
    if (!heap.heldByCode().isEmpty()) {
      roots.add(
          heap.heldByCode().stream()
              .map(number -> "→" + number)
              .collect(Collectors.joining(" ", "the code holds ", "")));
    }
    markup.paragraph(
        "The roots at step "
            + problem.problem().collectionStep()
            + ": "
            + String.join(", ", roots)
            + ".");
    markup.list(heap.cells().stream().map(ProblemSheet::line).toList(), COLUMNS_OF_CELLS);
    markup.gap(/* endsPage= */ false);
    answer(heap, CollectExercise.FIELD);
  }

  private static String line(CollectExercise.Cell cell) {
    String fields = String.join(" . ", cell.fields());
    return cell.number() + ": " + (cell.fields().size() == 1 ? fields : "(" + fields + ")");
  }

  private void answer(Exercise exercise, String field) throws IOException {
    String answer = exercise.answer(0).getOrDefault(field, "");
    markup.answer(hasAnswers ? answer : "", 1 + answer.length() / CHARACTERS_OF_A_LINE);
  }
}
