package secd.web.wasm;

import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM which classes of libraries have a stand-in in this package. */
public final class Substitutions implements SubstitutionPolicy {
  private static final String SCHUBFACH = "com.fasterxml.jackson.core.io.schubfach";

  @Override
  public void contribute(SubstitutionSink sink) {
    sink.selectClasses((SCHUBFACH + ".DoubleToDecimal")::equals)
        .replacePackage(SCHUBFACH, "secd.web.wasm");
  }
}
