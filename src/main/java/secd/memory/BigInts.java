package secd.memory;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/** The values of the Int cells that need more than 60 bits, by address. */
final class BigInts {
  /**
   * One cell can hold much of the Java heap, so each further 32 MiB of digits calls for a
   * collection.
   */
  private static final int LOG_BITS_BETWEEN_COLLECTIONS = 28;

  private final Map<Integer, BigInteger> values;
  private long bits;

  BigInts() {
    values = new HashMap<>();
  }

  BigInts(BigInts original) {
    values = new HashMap<>(original.values);
    bits = original.bits;
  }

  long words() {
    return bits / Long.SIZE;
  }

  boolean has(int address) {
    return values.containsKey(address);
  }

  BigInteger get(int address) {
    return requireNonNull(values.get(address));
  }

  void put(int address, BigInteger value) {
    values.put(address, value);
    bits += value.bitLength();
  }

  boolean shouldCollectBefore(BigInteger value) {
    return (bits + value.bitLength()) >> LOG_BITS_BETWEEN_COLLECTIONS
        > bits >> LOG_BITS_BETWEEN_COLLECTIONS;
  }

  void forgetDead(IntPredicate isLive) {
    if (!values.isEmpty()) {
      values.keySet().removeIf(address -> !isLive.test(address));
      bits = values.values().stream().mapToLong(BigInteger::bitLength).sum();
    }
  }
}
