package secd.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes downloads. The arguments alternate between a path and its content, as text or bytes. */
final class Archives {
  private Archives() {}

  static byte[] zip(Object... entries) throws IOException {
    return zipIn(UTF_8, entries);
  }

  static byte[] zipIn(Charset names, Object... entries) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes, names)) {
      for (int i = 0; i < entries.length; i += 2) {
        zip.putNextEntry(new ZipEntry((String) entries[i]));
        zip.write(bytes(entries[i + 1]));
      }
    }
    return bytes.toByteArray();
  }

  static Path folder(Path folder, Object... entries) throws IOException {
    for (int i = 0; i < entries.length; i += 2) {
      Path file = folder.resolve((String) entries[i]);
      Files.createDirectories(file.getParent());
      Files.write(file, bytes(entries[i + 1]));
    }
    return folder;
  }

  private static byte[] bytes(Object content) {
    return content instanceof String text ? text.getBytes(UTF_8) : (byte[]) content;
  }
}
