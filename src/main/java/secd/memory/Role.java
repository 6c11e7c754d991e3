package secd.memory;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a Cons is to the machine, where that is more than a pair. */
public enum Role {
  CLOSURE(Tag.CLOSURE),
  RECIPE(Tag.RECIPE),
  FORCING(Tag.FORCING),
  FORCED(Tag.FORCED),
  DUMMY(Tag.DUMMY),
  CALL(Tag.CALL),
  UPDATE(Tag.UPDATE);

  public final byte tag;
  public final String key = name().toLowerCase(Locale.ROOT);

  Role(byte tag) {
    this.tag = tag;
  }

  /** The role of a cell with this tag; translation to bytecode does not change it. */
  public static @Nullable Role of(byte tag) {
    return switch (tag) {
      case Tag.CLOSURE, Tag.TRANSLATED_CLOSURE -> CLOSURE;
      case Tag.RECIPE, Tag.TRANSLATED_RECIPE -> RECIPE;
      case Tag.FORCING -> FORCING;
      case Tag.FORCED -> FORCED;
      case Tag.DUMMY -> DUMMY;
      case Tag.CALL -> CALL;
      case Tag.UPDATE -> UPDATE;
      default -> null;
    };
  }

  public static @Nullable Role named(String key) {
    for (Role role : values()) {
      if (role.key.equals(key)) {
        return role;
      }
    }
    return null;
  }
}
