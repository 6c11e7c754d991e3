/** Exercises in which a student is the machine, the compiler or the collector, and their judges. */
@NullMarked
package secd.practice;

import org.jspecify.annotations.NullMarked;
