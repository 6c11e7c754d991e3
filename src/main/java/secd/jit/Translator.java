package secd.jit;

import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.emit.ClassEmitter;
import secd.jit.front.IrBuilder;
import secd.jit.ir.Bailout;
import secd.jit.runtime.Entry;
import secd.jit.runtime.RuntimeHelpers;

/**
 * Makes the class of a unit when the JVM first asks for it, which is at its first call. Each
 * machine has a loader of its own, so machines share nothing.
 */
public final class Translator extends ClassLoader {
  private final CodeCache catalog;
  private final RuntimeHelpers support;

  Translator(CodeCache catalog, RuntimeHelpers support) {
    super(Translator.class.getClassLoader());
    this.catalog = catalog;
    this.support = support;
  }

  public RuntimeHelpers support() {
    return support;
  }

  Entry entry(Unit unit) {
    if (unit.entry == null) {
      try {
        unit.entry =
            Class.forName(unit.className(), true, this)
                .asSubclass(Entry.class)
                .getConstructor()
                .newInstance();
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("cannot load the translation of " + unit.name, e);
      }
    }
    return unit.entry;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith(Unit.CLASS_PREFIX)) {
      return super.loadClass(name, resolve);
    }
    Unit unit = catalog.units.get(Integer.parseInt(name.substring(name.lastIndexOf('$') + 1)));
    byte[] bytes = translate(unit);
    catalog.countTranslation(unit);
    return defineClass(name, bytes, 0, bytes.length);
  }

  private byte[] translate(Unit unit) {
    try {
      return new ClassEmitter(unit)
          .translating(new IrBuilder(catalog).decode(unit), support.stack());
    } catch (Bailout declined) {
      unit.declined = declined.getMessage();
    } catch (MethodTooLargeException | ClassTooLargeException e) {
      unit.declined = "too long";
    }
    return new ClassEmitter(unit).interpreting();
  }
}
