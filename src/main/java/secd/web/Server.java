package secd.web;

import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Dialect;

/** Serves the page, and the states that it asks for, to browsers on this computer alone. */
public final class Server implements AutoCloseable {
  static final int MAX_REQUEST_BYTES = 32 << 20;

  /** Runs stop by themselves much sooner. This is for one whose single steps are slow. */
  private static final long SECONDS_FOR_AN_ANSWER = 10;

  private static final Pattern OWN_HOST =
      Pattern.compile("(127\\.0\\.0\\.1|localhost)(:[0-9]+)?", Pattern.CASE_INSENSITIVE);
  private static final int HTTP_UNPROCESSABLE = 422;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Timer sweeper = new Timer(true);
  private final HttpServer http;
  private final String page;
  private final Api api;

  /** What the page starts from. */
  record Start(RunRequest draft, List<RunRequest> examples) {}

  private Server(HttpServer http, String page, Map<Dialect, List<Source>> libraries) {
    var runs = new Runs(InstantSource.system());
    this.http = http;
    this.page = page;
    this.api = new Api(runs, libraries);
    var sweep =
        new TimerTask() {
          @Override
          public void run() {
            runs.dropIdle();
          }
        };
    sweeper.schedule(sweep, 0, Duration.ofMinutes(1).toMillis());
  }

  /**
   * Starts to listen.
   *
   * @param port 0 for any that is free
   * @param draft what the editor starts with; null for the factorial example
   * @param libraries those that the programs of each dialect may use
   */
  public static Server start(
      int port, @Nullable RunRequest draft, Map<Dialect, List<Source>> libraries)
      throws IOException {
    List<RunRequest> examples = Examples.all();
    RunRequest first =
        draft != null
            ? draft
            : examples.stream().filter(it -> it.name().equals("fact.lsp")).findAny().orElseThrow();
    String page = Page.with("server", new Start(first, examples));
    // Without this, the JDK's server holds each small answer back for 40 ms.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    System.setProperty("sun.net.httpserver.maxReqTime", "30");
    HttpServer http;
    try {
      InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
      http = HttpServer.create(new InetSocketAddress(loopback, port), 0);
    } catch (BindException e) {
      boolean inUse = String.valueOf(e.getMessage()).contains("in use");
      throw new Fault(
          Fault.Kind.FILE,
          "port " + port + (inUse ? " is in use" : " cannot be used: " + e.getMessage()),
          "choose another with --port, or let --port 0 find one that is free");
    }
    var server = new Server(http, page, libraries);
    http.createContext("/", server::handle);
    http.setExecutor(server.threads);
    http.start();
    return server;
  }

  public URI address() {
    return URI.create("http://127.0.0.1:" + http.getAddress().getPort() + "/");
  }

  @Override
  public void close() {
    http.stop(0);
    threads.shutdownNow();
    sweeper.cancel();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      try {
        requireOwnPage(exchange.getRequestHeaders());
        String path = exchange.getRequestURI().getPath();
        if (exchange.getRequestMethod().equals("POST")) {
          send(exchange, HTTP_OK, "text/plain", answer(path, read(exchange)));
        } else if (path.equals("/")) {
          send(exchange, HTTP_OK, "text/html", page);
        } else {
          throw new HttpError(HTTP_NOT_FOUND, "there is no such page");
        }
      } catch (HttpError refusal) {
        send(exchange, refusal.status, "text/plain", String.valueOf(refusal.getMessage()));
      }
    }
  }

  /**
   * Another site's page could post here, or have its own name resolve to this computer. The first
   * shows in Origin and the second in Host.
   */
  private static void requireOwnPage(Headers headers) {
    String host = Objects.toString(headers.getFirst("Host"), "");
    String origin = headers.getFirst("Origin");
    if (!OWN_HOST.matcher(host).matches()
        || (origin != null && !origin.equalsIgnoreCase("http://" + host))) {
      throw new HttpError(HTTP_FORBIDDEN, "secd answers only its own page, on this computer");
    }
  }

  private static RequestForm read(HttpExchange exchange) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(MAX_REQUEST_BYTES + 1);
    if (body.length > MAX_REQUEST_BYTES) {
      throw new HttpError(
          HTTP_ENTITY_TOO_LARGE,
          "the request is larger than the limit of " + (MAX_REQUEST_BYTES >> 20) + " MiB");
    }
    return new RequestForm(new String(body, UTF_8));
  }

  private String answer(String path, RequestForm form) {
    Future<String> answer = threads.submit(() -> api.answer(path, form));
    try {
      return answer.get(SECONDS_FOR_AN_ANSWER, TimeUnit.SECONDS);
    } catch (TimeoutException | InterruptedException e) {
      answer.cancel(true);
      throw new HttpError(
          HTTP_UNAVAILABLE,
          "the program was stopped after " + SECONDS_FOR_AN_ANSWER + " seconds without an answer");
    } catch (ExecutionException e) {
      Throwable cause =
          e.getCause() instanceof OutOfMemoryError ? Fault.ofJavaHeap() : e.getCause();
      if (cause instanceof HttpError refusal) {
        throw refusal;
      } else if (cause instanceof Fault fault) {
        throw new HttpError(HTTP_UNPROCESSABLE, fault.first().message());
      }
      throw new HttpError(HTTP_INTERNAL_ERROR, "secd has failed: " + cause);
    }
  }

  private static void send(HttpExchange exchange, int status, String type, String text)
      throws IOException {
    byte[] body = text.getBytes(UTF_8);
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cache-Control", "no-store");
    boolean isHead = exchange.getRequestMethod().equals("HEAD");
    exchange.sendResponseHeaders(status, isHead ? -1 : body.length);
    if (!isHead) {
      exchange.getResponseBody().write(body);
    }
  }
}
