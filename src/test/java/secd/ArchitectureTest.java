package secd;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(Machine.class.getProtectionDomain().getCodeSource().getLocation());

  /**
   * The rows of the table of packages in the manual. A package may use those in the rows above its
   * own.
   */
  private static List<List<String>> layers() throws IOException {
    return Files.readAllLines(Path.of("docs/architecture.md")).stream()
        .filter(line -> line.startsWith("| `secd"))
        .map(
            line ->
                Stream.of(line.split("\\|", -1)[1].split(",", -1))
                    .map(name -> name.strip().replace("`", ""))
                    .toList())
        .toList();
  }

  @Test
  void packagesDependOneWay() throws IOException {
    var forbidden = new TreeSet<>(CLASSES.stream().map(type -> type.getPackageName()).toList());
    for (List<String> layer : layers()) {
      for (String name : layer) {
        String[] others =
            forbidden.stream().filter(other -> !other.equals(name)).toArray(String[]::new);
        noClasses()
            .that()
            .resideInAPackage(name)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(others)
            .check(CLASSES);
      }
      layer.forEach(forbidden::remove);
    }
    assertThat(forbidden).as("packages in no layer").isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "org.objectweb.., secd.jit.emit",
    "com.fasterxml.., secd.json secd.snapshot secd.trace secd.number",
    "de.siegmar.., secd.marking",
    "org.apache.commons.compress.., secd.marking",
    "picocli.., secd.cli",
    "org.jline.., secd.console",
    "com.sun.net.., secd.web",
    "secd.host.., secd secd.host secd.jit secd.console secd.debug secd.repl secd.check secd.web"
        + " secd.marking secd.testing secd.paper secd.cli"
  })
  void onlySomePackagesUseALibraryOrTheHost(String library, String users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(users.split(" ", -1))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }

  @Test
  void cliHoldsOnlyCommandsAndTheirOptions() {
    classes()
        .that()
        .resideInAPackage("secd.cli")
        .and()
        .areTopLevelClasses()
        .should()
        .haveNameMatching(
            ".*(Command|Subcommand|Options?|Main|Secd|CdsTraining|UsageException|ChecksFailed|package-info)")
        .check(CLASSES);
  }

  @Test
  void noStaticFieldChanges() {
    fields().that().areStatic().should().beFinal().check(CLASSES);
  }
}
