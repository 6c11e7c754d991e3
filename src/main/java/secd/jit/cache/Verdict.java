package secd.jit.cache;

/** What the {@link Verifier} finds of a code list. */
public enum Verdict {
  VERIFIED("verified"),
  /** It has every property of verified code, but only the stepper can make a choice. */
  CHOOSES("it makes a choice"),
  STOPS("it stops the machine"),
  READS("it reads input"),
  BAD_CODE("bad object code"),
  NOT_PLAIN_DATA("code that holds a closure, a recipe or a cycle"),
  TOO_DEEP("code that is nested too deeply"),
  STACK_UNDERFLOW("code that takes more from the stack than it has put there"),
  NOT_ONE_VALUE("code that does not end with just one value"),
  COMPUTED_ARGUMENTS("a computed argument list"),
  BAD_KNOT("a DUM and a RAP that do not belong together"),
  IRREGULAR_SCHEME("the program reaches a frame or a dump as no compiled Scheme does"),
  IRREGULAR_LAZY_CODE("lazy code that is not as the compiler makes it");

  private final String reason;

  Verdict(String reason) {
    this.reason = reason;
  }

  /** As {@code --stats} gives it. */
  public String reason() {
    return reason;
  }

  /** Whether the code keeps the verifier's rules, apart from making choices. */
  public boolean isRegular() {
    return this == VERIFIED || this == CHOOSES;
  }

  /** The verdict on code that has two parts. */
  Verdict and(Verdict other) {
    return !isRegular() || other == VERIFIED ? this : other;
  }
}
