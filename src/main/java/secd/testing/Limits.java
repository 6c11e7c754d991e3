package secd.testing;

import org.jspecify.annotations.Nullable;
import secd.vm.Settings;

/**
 * How each test is run.
 *
 * @param maxSteps null for {@link #DEFAULT_STEPS}, under which a costly step counts as many
 */
public record Limits(Settings settings, @Nullable Long maxSteps) {
  public static final long DEFAULT_STEPS = 20_000_000;
}
