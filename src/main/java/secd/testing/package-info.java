/**
 * {@code secd test}. A {@link secd.testing.TestFile} holds the tests, {@code TestScopes} decides
 * whose definition each name means, and a {@code TestRun} runs one test on a fresh machine.
 */
@NullMarked
package secd.testing;

import org.jspecify.annotations.NullMarked;
