/** Henderson's SECD machine and LispKit Lisp. The package {@code secd} is the whole public API. */
@SuppressWarnings("requires-automatic") // JLine has a module name, but no descriptor.
module secd {
  exports secd;

  requires com.fasterxml.jackson.core;
  requires org.apache.commons.io;
  requires org.objectweb.asm.commons;
  requires static org.jspecify;

  // Only the command line needs these, and it runs on the class path.
  requires static de.siegmar.fastcsv;
  requires static info.picocli;
  requires static java.xml;
  requires static jdk.httpserver;
  requires static org.apache.commons.compress;
  requires static org.jline.reader;
  requires static org.jline.terminal;
}
