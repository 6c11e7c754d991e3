package secd.marking;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.host.DeepStack;
import secd.host.HostFaults;

/**
 * Puts each student's work to a judge. Whatever goes wrong with one student stays with that one.
 */
public final class Marker {
  private static final int LONGEST_REASON = 500;

  private final Judge judge;
  private final List<Judge.Question> questions;
  private final WorkFinder finder;
  private final int jobs;

  /** Work is judged under the read lock, or under the write lock to have the Java heap alone. */
  private final ReadWriteLock heap = new ReentrantReadWriteLock(true);

  public Marker(Judge judge, WorkFinder finder, int jobs) {
    this.judge = judge;
    this.questions = judge.questions();
    this.finder = finder;
    this.jobs = jobs;
  }

  /** Marks the students, and gives each mark to {@code onMark}, in their order for any jobs. */
  public List<Mark> markAll(List<Student> students, Consumer<Mark> onMark) {
    ExecutorService workers = Executors.newFixedThreadPool(jobs);
    try {
      List<Future<Mark>> pending =
          students.stream().map(student -> workers.submit(() -> mark(student))).toList();
      var marks = new ArrayList<Mark>();
      for (Future<Mark> next : pending) {
        Mark mark = DeepStack.await(next, workers::shutdownNow);
        marks.add(mark);
        onMark.accept(mark);
      }
      return marks;
    } finally {
      workers.shutdownNow();
    }
  }

  /** A full heap may be the doing of work on another thread, so this work gets a second try. */
  private Mark mark(Student student) {
    try {
      return holding(heap.readLock(), () -> attempt(student, jobs == 1));
    } catch (OutOfMemoryError e) {
      return holding(heap.writeLock(), () -> attempt(student, true));
    }
  }

  private static Mark holding(Lock lock, Supplier<Mark> work) {
    lock.lock();
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }

  private Mark attempt(Student student, boolean isAlone) {
    String file = "";
    try (var folder = new StudentFolder()) {
      Work work = finder.find(student, folder, isAlone);
      file = work.name();
      Judge.Judgement judgement = judge.judge(work);
      finder.requireSignOfWork(work, judgement.results());
      return judged(student, file, judgement);
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot make a temporary folder", e);
    } catch (Fault fault) {
      return setApart(student, file, fault);
    } catch (OutOfMemoryError e) {
      if (!isAlone) {
        throw e;
      }
      return setApart(student, file, HostFaults.ofJavaHeap());
    } catch (RuntimeException | StackOverflowError e) {
      String reason = "secd has failed on this work (" + e.getClass().getSimpleName() + ")";
      return setApart(student, file, new Fault(Fault.Kind.FILE, reason));
    }
  }

  private Mark judged(Student student, String file, Judge.Judgement judgement) {
    String entry = Mark.entryOf(student, file);
    var results = new ArrayList<TestResult>();
    for (Judge.Question question : questions) {
      results.add(judgement.results().get(results.size()).inSuite(entry, question.points()));
    }
    return new Mark(student, file, results, "", judgement.feedback());
  }

  private Mark setApart(Student student, String file, Fault fault) {
    Diagnostic first = fault.first();
    String whole = (first.at() == null ? "" : first.at() + ": ") + first.message();
    String reason =
        whole.length() > LONGEST_REASON ? whole.substring(0, LONGEST_REASON) + "…" : whole;
    List<TestResult> results =
        questions.stream()
            .map(
                question ->
                    new TestResult(
                        Mark.entryOf(student, file),
                        question.name(),
                        TestResult.Outcome.NOT_COMPILED,
                        "the work cannot be judged: " + reason,
                        "",
                        Duration.ZERO,
                        question.points()))
            .toList();
    return new Mark(student, file, results, reason, fault.getMessage() + "\n");
  }
}
