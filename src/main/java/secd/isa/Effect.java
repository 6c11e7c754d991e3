package secd.isa;

/**
 * What an instruction may do beside computing a value. Each states its own, where it is defined.
 */
public enum Effect {
  /** It takes from the input. */
  INPUT,
  /** It writes to the output or to the log. */
  OUTPUT,
  /** It opens a choice, or goes back to one. */
  CHOICE,
  /** It overwrites a frame of an environment. */
  FRAME_CHANGE,
  /** It changes one item of a frame. */
  ASSIGNMENT,
  /** It changes a pair, a string, a vector or a record. */
  DATA_CHANGE,
  /** It captures the dump, or returns to one that was captured. */
  CONTINUATION,
  /** It reads into data without forcing it, and so can tell a recipe from its value. */
  INSPECTION
}
