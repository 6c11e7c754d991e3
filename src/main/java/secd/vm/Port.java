package secd.vm;

import org.jspecify.annotations.Nullable;
import secd.syntax.Datum;

/** The input and output of the Oxford machine. */
public interface Port {
  /** Has no input, and drops the output. */
  Port NONE =
      new Port() {
        @Override
        public @Nullable Datum read() {
          return null;
        }

        @Override
        public void print(String atom) {}
      };

  /** The next item, or null at the end of the input. */
  @Nullable Datum read();

  /** Writes an atom, a parenthesis or a dot. */
  void print(String atom);
}
