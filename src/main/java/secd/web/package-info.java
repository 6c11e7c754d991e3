/**
 * The visual machine as one HTML file, which holds the page and the engine, and a server for that
 * file.
 */
@NullMarked
package secd.web;

import org.jspecify.annotations.NullMarked;
