package secd;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("secd");

  /** A package may use those in the rows above its own. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("secd.diagnostic"),
          List.of("secd.syntax", "secd.memory"),
          List.of("secd.isa"),
          List.of("secd.compiler", "secd.vm"),
          List.of("secd.jit", "secd.inspect", "secd.postscript"),
          List.of("secd", "secd.web"),
          List.of("secd.cli"));

  @Test
  void packagesDependOneWay() {
    var forbidden = new TreeSet<>(CLASSES.stream().map(type -> type.getPackageName()).toList());
    for (List<String> layer : LAYERS) {
      for (String name : layer) {
        String[] others =
            forbidden.stream().filter(other -> !other.equals(name)).toArray(String[]::new);
        noClasses()
            .that()
            .resideInAPackage(name)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(others)
            .allowEmptyShould(true)
            .check(CLASSES);
      }
      layer.forEach(forbidden::remove);
    }
    assertThat(forbidden).as("packages in no layer").isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "org.objectweb.., secd.jit",
    "com.fasterxml.., secd.inspect",
    "picocli.., secd.cli",
    "org.jline.., secd.cli",
    "com.sun.net.., secd.web"
  })
  void eachLibraryHasOneUser(String library, String user) {
    noClasses()
        .that()
        .resideOutsideOfPackage(user)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }

  @Test
  void noStaticFieldChanges() {
    fields().that().areStatic().should().beFinal().check(CLASSES);
  }
}
