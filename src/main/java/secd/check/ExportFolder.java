package secd.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.host.HostFaults;
import secd.host.InputFile;
import secd.host.OutputFile;

/** Writes exported files, which a lecturer may go on to edit. So it never replaces one. */
public final class ExportFolder {
  private static final int MOST_NAMED = 10;

  private ExportFolder() {}

  /** Writes the texts, by file name. If a file is there with other text, nothing is written. */
  public static void write(Path folder, Map<String, String> texts) {
    List<String> differing =
        texts.entrySet().stream()
            .filter(file -> differs(folder.resolve(file.getKey()), file.getValue()))
            .map(file -> folder.resolve(file.getKey()).toString())
            .toList();
    if (!differing.isEmpty()) {
      throw refusal(differing);
    }
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot make the folder " + folder, e);
    }
    texts.forEach(
        (name, text) -> {
          if (!Files.exists(folder.resolve(name))) {
            OutputFile.write(folder.resolve(name), out -> out.write(text));
          }
        });
  }

  /** Other line ends, as Git makes them on Windows, are no difference. */
  private static boolean differs(Path file, String text) {
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        && !(Files.isRegularFile(file) && InputFile.read(file).text().equals(text));
  }

  private static Fault refusal(List<String> files) {
    var details = new ArrayList<String>();
    files.stream().skip(1).limit(MOST_NAMED).forEach(file -> details.add("so does " + file));
    if (files.size() > MOST_NAMED + 1) {
      details.add("and " + Diagnostic.count(files.size() - MOST_NAMED - 1, "further file"));
    }
    details.add("export to another folder, or delete what you do not want to keep");
    return new Fault(
        Fault.Kind.FILE,
        "nothing was written: " + files.get(0) + " differs from the file that would replace it",
        details.toArray(String[]::new));
  }
}
