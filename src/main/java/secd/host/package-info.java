/**
 * What only a JVM on an operating system has: files, and threads with deep stacks. The packages
 * that also run in the browser do not use it.
 */
@NullMarked
package secd.host;

import org.jspecify.annotations.NullMarked;
