package secd.web.wasm;

import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import secd.isa.Notations;
import secd.scheme.SchemeCompiler;

/** Tells TeaVM which resources the engine reads, so that it builds them in. */
public final class Resources implements ResourcesPolicy {
  @Override
  public String[] supplyResources(Collection<? extends String> reachableClasses) {
    return Stream.of(
            Stream.of("prelude", "keywords").map(name -> "secd/compiler/" + name + ".lib"),
            SchemeCompiler.libraryFiles().stream().map(name -> "secd/scheme/" + name),
            Stream.of("cells", "machine", "printer", "page")
                .map(name -> "secd/postscript/" + name + ".ps"),
            Stream.of("secd/isa/notations/index"),
            Notations.all().stream()
                .filter(notation -> !notation.isDefault())
                .map(notation -> "secd/isa/notations/" + notation.name() + ".notation"))
        .flatMap(names -> names)
        .toArray(String[]::new);
  }
}
