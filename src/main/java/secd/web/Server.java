package secd.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import secd.diagnostic.Fault;

/** Serves one page to browsers on this computer alone. The page makes no further request. */
public final class Server implements AutoCloseable {
  private static final Pattern OWN_HOST =
      Pattern.compile("(127\\.0\\.0\\.1|localhost)(:[0-9]+)?", Pattern.CASE_INSENSITIVE);

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer http;
  private final String page;

  private Server(HttpServer http, String page) {
    this.http = http;
    this.page = page;
  }

  /** Starts to listen on {@code port}, or on any that is free if that is 0. */
  public static Server start(int port, String page) throws IOException {
    System.setProperty("sun.net.httpserver.maxReqTime", "30");
    HttpServer http;
    try {
      http =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    } catch (BindException e) {
      boolean inUse = String.valueOf(e.getMessage()).contains("in use");
      throw new Fault(
          Fault.Kind.FILE,
          "port " + port + (inUse ? " is in use" : " cannot be used: " + e.getMessage()),
          "choose another with --port, or let --port 0 find one that is free");
    }
    var server = new Server(http, page);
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
  }

  /** Every folder is the page, so that a proxy may pass on a path with its prefix. */
  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String method = exchange.getRequestMethod();
      if (!isOwn(exchange.getRequestHeaders())) {
        send(
            exchange,
            HttpURLConnection.HTTP_FORBIDDEN,
            "text/plain",
            "secd answers only its own page, on this computer");
      } else if ((method.equals("GET") || method.equals("HEAD"))
          && exchange.getRequestURI().getPath().endsWith("/")) {
        send(exchange, HttpURLConnection.HTTP_OK, "text/html", page);
      } else {
        send(exchange, HttpURLConnection.HTTP_NOT_FOUND, "text/plain", "there is no such page");
      }
    }
  }

  /**
   * Another site could have its own name resolve to this computer, and so read the user's program.
   */
  private static boolean isOwn(Headers headers) {
    String host = Objects.toString(headers.getFirst("Host"), "");
    String origin = headers.getFirst("Origin");
    return OWN_HOST.matcher(host).matches()
        && (origin == null || origin.equalsIgnoreCase("http://" + host));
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
