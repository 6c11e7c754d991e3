package secd.scheme;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The well-known names of Scheme that secd lacks, and what to do without them. */
final class Refusals {
  private static final Map<String, String> REMEDIES = new HashMap<>();
  private static final Set<String> FORMS = new HashSet<>();

  static {
    procedures(
        "there are no ports and no input: display writes to the output, and arguments bring data"
            + " in",
        "read read-char read-line read-string peek-char char-ready? eof-object eof-object? port?"
            + " input-port? output-port? current-input-port current-output-port current-error-port"
            + " open-input-file open-output-file open-input-string open-output-string"
            + " get-output-string close-port close-input-port close-output-port call-with-port"
            + " call-with-input-file call-with-output-file call-with-output-string"
            + " with-input-from-file with-output-to-file with-output-to-string flush-output-port"
            + " file-exists? delete-file write-u8 read-u8 peek-u8 u8-ready? textual-port?"
            + " binary-port? input-port-open? output-port-open? open-input-bytevector"
            + " open-output-bytevector get-output-bytevector read-bytevector read-bytevector!"
            + " write-bytevector open-binary-input-file open-binary-output-file read-error?"
            + " file-error? command-line get-environment-variable");
    procedures(
        "write the output with display and newline",
        "printf print println format pp write-shared write-simple");
    procedures(
        "a program is compiled before it runs: pass a procedure, or write an evaluator",
        "eval environment interaction-environment scheme-report-environment null-environment"
            + " the-environment system-global-environment user-initial-environment");
    procedures(
        "there is no clock, so that every run is the same: compare counts of steps instead",
        "runtime real-time current-time current-second current-jiffy jiffies-per-second"
            + " current-milliseconds current-inexact-milliseconds get-internal-real-time"
            + " get-internal-run-time gettimeofday");
    procedures(
        "use a vector",
        "bytevector bytevector? make-bytevector bytevector-length bytevector-u8-ref"
            + " bytevector-u8-set! bytevector-copy bytevector-copy! bytevector-append utf8->string"
            + " string->utf8");
    procedures(
        "there are no complex numbers",
        "make-rectangular make-polar real-part imag-part magnitude angle");
    procedures(
        "use an association list",
        "make-hash make-hash-table make-equal-hash-table hash-ref hash-set! hashq-ref hashq-set!"
            + " hash-table-ref hash-table-set! hash-table-ref/default");
    procedures(
        "the run ends with the file; to end it early, use call/cc or error", "exit emergency-exit");
    procedures("move it to the top level of the file, where it is allowed", "load");
    String exceptions = "error ends the run; to leave a computation early, use call/cc";
    procedures(
        exceptions,
        "raise raise-continuable with-exception-handler error-object? error-object-message"
            + " error-object-irritants catch throw");
    forms(exceptions, "guard with-handlers");
    String parameters = "assign a variable with set!, inside dynamic-wind if it must be restored";
    procedures(parameters, "make-parameter");
    forms(parameters, "parameterize fluid-let");
    forms(
        "there are no libraries: (load \"file.scm\") brings in your own definitions",
        "define-library library module define-module require export include include-ci cond-expand"
            + " features");
    forms("use define-record-type", "define-struct define-structure struct");
    forms("use cond or case", "match");
    forms(
        "use define-syntax with syntax-rules",
        "define-macro defmacro define-syntax-rule syntax-case er-macro-transformer"
            + " sc-macro-transformer");
  }

  private Refusals() {}

  private static void procedures(String remedy, String names) {
    for (String name : names.split(" ", -1)) {
      REMEDIES.put(name, remedy);
    }
  }

  private static void forms(String remedy, String names) {
    procedures(remedy, names);
    FORMS.addAll(List.of(names.split(" ", -1)));
  }

  static boolean isForm(String name) {
    return FORMS.contains(name.toLowerCase(Locale.ROOT));
  }

  /** Null for a name that is not among these. */
  static @Nullable String remedy(String name) {
    return REMEDIES.get(name.toLowerCase(Locale.ROOT));
  }
}
