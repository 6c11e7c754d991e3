package secd.marking;

import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Test results as JUnit XML, which graders and CI services read. */
final class JunitReport {
  /** The characters that XML cannot hold, even escaped. */
  private static final Pattern FORBIDDEN =
      Pattern.compile("[^\\t\\n\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

  private final XMLStreamWriter xml;

  private JunitReport(XMLStreamWriter xml) {
    this.xml = xml;
  }

  static void write(String name, List<TestResult> results, Writer out) throws IOException {
    try {
      new JunitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out))
          .suite(name, results);
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  private void suite(String name, List<TestResult> results) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeCharacters("\n");
    xml.writeStartElement("testsuite");
    attribute("name", name);
    attribute("tests", Integer.toString(results.size()));
    attribute("failures", count(results, result -> !result.passed() && isRun(result)));
    attribute("errors", "0");
    attribute("skipped", count(results, result -> !isRun(result)));
    time(results.stream().map(TestResult::time).reduce(Duration.ZERO, Duration::plus));
    for (TestResult result : results) {
      xml.writeCharacters("\n  ");
      testCase(result);
    }
    xml.writeCharacters("\n");
    xml.writeEndElement();
    xml.writeCharacters("\n");
    xml.flush();
  }

  private void testCase(TestResult result) throws XMLStreamException {
    xml.writeStartElement("testcase");
    // Readers take a dot in a class name for the end of a package name.
    attribute("classname", result.suite().replace('.', '_'));
    attribute("name", result.name());
    time(result.time());
    if (!result.passed()) {
      xml.writeStartElement(isRun(result) ? "failure" : "skipped");
      attribute("message", result.message());
      if (isRun(result)) {
        attribute("type", result.outcome().name().toLowerCase(Locale.ROOT).replace('_', ' '));
        xml.writeCharacters(
            allowed(result.details().isEmpty() ? result.message() : result.details()));
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static boolean isRun(TestResult result) {
    return result.outcome() != TestResult.Outcome.NOT_RUN;
  }

  private static String count(List<TestResult> results, Predicate<TestResult> counts) {
    return Long.toString(results.stream().filter(counts).count());
  }

  private void time(Duration time) throws XMLStreamException {
    attribute("time", java.math.BigDecimal.valueOf(time.toMillis(), 3).toPlainString());
  }

  private void attribute(String name, String value) throws XMLStreamException {
    xml.writeAttribute(name, allowed(value));
  }

  private static String allowed(String text) {
    return FORBIDDEN.matcher(text).replaceAll("\uFFFD");
  }
}
