package secd.marking;

import java.util.List;

/**
 * One student of a download.
 *
 * @param id empty if the download gives none
 * @param entries all that the student has handed in, with paths from the top of the download
 */
public record Student(String name, String id, List<Entry> entries) {
  /** Whether the student is just one file at the top, which is then the work whatever its name. */
  boolean isOneFile() {
    return id.isEmpty() && entries.size() == 1 && !entries.get(0).isTopAFolder();
  }

  String nameAndId() {
    return id.isEmpty() ? name : name + " (" + id + ")";
  }
}
