/**
 * Benchmarks: JMH for the parts, and whole processes beside other systems. All check their answers.
 */
@NullMarked
package secd.bench;

import org.jspecify.annotations.NullMarked;
