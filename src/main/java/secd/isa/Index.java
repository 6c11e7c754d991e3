package secd.isa;

/** The operand of LD: item {@code slot} of frame {@code frame}, both counted from 0. */
public record Index(int frame, int slot) {}
