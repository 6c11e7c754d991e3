package secd.web.engine;

import java.util.stream.Stream;
import secd.compiler.FileKinds;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.vm.Settings;

/**
 * The language that a page was written for, in which it opens a file that does not say otherwise.
 *
 * @param starter any draft in that language
 */
record Course(Draft starter) {
  /** The draft of an opened file. {@code shownNotation} is that of the draft which it replaces. */
  Draft open(Draft opened, String shownNotation) {
    var file = new Source(opened.name(), opened.source());
    String declared = FileKinds.declaredName(file);
    if (declared.isEmpty() || Notations.named(declared) != null) {
      return Draft.of(file, "", languageOf(file), Settings.ofCells(0));
    }
    // The file names a notation file, which may be the one in the editor or else the course's.
    String spelling =
        Stream.of(shownNotation, starter.notation())
            .filter(Draft::isNotationFile)
            .findFirst()
            .orElse("");
    return Draft.of(file, "", Language.BOOK, Settings.ofCells(0)).withNotation(spelling);
  }

  /** The language of a file that names a built-in notation, or none. */
  Language languageOf(Source file) {
    Language language = byValueUnlessDeclared(file);
    return language.hasStrategies()
            && FileKinds.declaredStrategy(file) == null
            && !FileKinds.isObjectCode(file)
        ? language.by(starter.strategy())
        : language;
  }

  private Language byValueUnlessDeclared(Source file) {
    boolean isObjectCode = FileKinds.isObjectCode(file);
    Language told = FileKinds.languageOf(file, isObjectCode, null, null);
    Notation notation = Draft.notationOf(starter.notation());
    boolean isScheme = told.notation().hasSchemeSource();
    if (!FileKinds.declaredName(file).isEmpty()
        || told.dialect() == Dialect.OXFORD
        || (isScheme && (notation == null || !notation.hasSchemeSource()))) {
      return told;
    }
    return FileKinds.languageOf(
        file, isObjectCode, starter.dialect() == Dialect.BOOK ? null : starter.dialect(), notation);
  }
}
