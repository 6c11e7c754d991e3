package secd.jit;

import secd.jit.cache.Unit;
import secd.jit.emit.Constant;
import secd.jit.runtime.Entry;
import secd.jit.runtime.RuntimeHelpers;

/**
 * Loads the class of a unit when the JVM first asks for it, which is at its first call. Each
 * machine has a loader of its own, so machines share nothing.
 */
final class UnitLoader extends ClassLoader implements RuntimeHelpers.Provider {
  private final Translator translator;
  private final RuntimeHelpers helpers;

  UnitLoader(Translator translator, RuntimeHelpers helpers) {
    super(UnitLoader.class.getClassLoader());
    // Translated code is outside the module, which exports only the public API.
    Module module = UnitLoader.class.getModule();
    if (module.isNamed()) {
      for (String name : module.getPackages()) {
        module.addExports(name, getUnnamedModule());
      }
    }
    this.translator = translator;
    this.helpers = helpers;
  }

  @Override
  public RuntimeHelpers helpers() {
    return helpers;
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
    byte[] bytes =
        name.equals(Constant.CLASS_NAME) ? Constant.classFile() : translator.classOf(unitOf(name));
    return defineClass(name, bytes, 0, bytes.length);
  }

  private Unit unitOf(String className) {
    int number = Integer.parseInt(className.substring(className.lastIndexOf('$') + 1));
    return translator.cache().units.get(number);
  }
}
