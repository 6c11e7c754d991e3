package secd.jit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Pins what each pass makes of a small function. */
class ListingTest {
  @Test
  void theManualFollowsAFunctionThroughTheTranslator() throws IOException {
    String function = "(SECOND LAMBDA (L) (IF (ATOM L) NIL (CAR (CDR L))))";
    var listings = new Listings("(LETREC (SECOND '(1 2)) " + function + ")", "SECOND");

    assertThat(Path.of("docs/architecture.md"))
        .content(UTF_8)
        .contains(function, listings.after("build"), listings.bytecode());
  }
}
