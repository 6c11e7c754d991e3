package secd;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.IntStream;
import secd.host.InputFile;
import secd.host.OutputFile;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.snapshot.Snapshots;
import secd.vm.Vm;

/**
 * The registers and the memory of a machine at one step. It is immutable, and its JSON is what
 * {@code secd snapshot} writes. Reading and writing throw {@link SecdException} if they fail.
 */
public final class Snapshot {
  final Vm vm;

  /** What is at an address. */
  public sealed interface Cell {
    /** A cell on the free list. */
    record Free() implements Cell {}

    /** An integer. */
    record Int(BigInteger value) implements Cell {}

    /** A symbol. */
    record Symbol(String name) implements Cell {}

    /** The addresses of two cells: a pair, or a recipe's code and environment. */
    record Cons(int car, int cdr) implements Cell {}
  }

  Snapshot(Vm vm) {
    this.vm = vm;
  }

  /** Reads a JSON file. */
  public static Snapshot read(Path file) {
    return new Snapshot(SecdException.guard(() -> InputFile.parse(file, Snapshots::read)));
  }

  /** Reads JSON text. */
  public static Snapshot fromJson(String json) {
    return new Snapshot(
        SecdException.guard(
            () ->
                InputFile.parse(
                    "snapshot", new ByteArrayInputStream(json.getBytes(UTF_8)), Snapshots::read)));
  }

  /** Writes a JSON file, whole or not at all. */
  public void write(Path file) {
    SecdException.guard(
        () -> {
          OutputFile.write(file, out -> Snapshots.write(vm, out));
          return file;
        });
  }

  /** Returns the JSON text. */
  public String toJson() {
    var json = new StringWriter();
    try {
      Snapshots.write(vm, json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return json.toString();
  }

  /** Returns the number of transitions that the machine had made. */
  public long steps() {
    return vm.steps();
  }

  /** Returns the number of cells in the heap, free or not. */
  public int size() {
    return vm.memory().size();
  }

  /** Returns the address that a register holds. */
  public int address(Register register) {
    return vm.get(register.internal());
  }

  /** Returns the cell at an address from 0 up to {@link #size()}. */
  public Cell cell(int address) {
    Memory memory = vm.memory();
    if (memory.tag(Objects.checkIndex(address, size())) == Tag.FREE) {
      return new Cell.Free();
    } else if (memory.isInt(address)) {
      return new Cell.Int(memory.integer(address));
    }
    return memory.isSymbol(address)
        ? new Cell.Symbol(memory.name(address))
        : new Cell.Cons(memory.car(address), memory.cdr(address));
  }

  /** Returns the addresses of the free cells, in the order of the free list. */
  public IntStream freeList() {
    return vm.memory().freeList().runs().stream()
        .flatMapToInt(run -> IntStream.range(run.start(), run.end()));
  }
}
