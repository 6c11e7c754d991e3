package org.teavm.classlib.java.util.concurrent.locks;

/**
 * Stands in for the lock that Jackson uses and TeaVM lacks. A worker has one thread, so it is free.
 */
public final class TReentrantLock {
  public boolean tryLock() {
    return true;
  }

  public void lock() {}

  public void unlock() {}
}
