package secd.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.json.Json;

/** The server, as a client on this computer sees it. */
class ServerTest {
  private static Server server;

  private record Answer(int status, String body) {
    Object at(String... keys) {
      Object value = Json.parse(body);
      for (String key : keys) {
        value = ((Map<?, ?>) value).get(key);
      }
      return value;
    }
  }

  @BeforeAll
  static void start() throws IOException {
    var library = new Source("my.lib", "((TWICE LAMBDA (X) (ADD X X)))");
    server = Server.start(0, null, Map.of(Dialect.BOOK, List.of(library)));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  /** Java's own clients do not let a test choose the Host. */
  private static Answer send(String line, String headers, String body) throws IOException {
    try (var socket = new Socket(server.address().getHost(), server.address().getPort())) {
      String head = "%s HTTP/1.1\r\n%s\r\nConnection: close\r\nContent-Length: %s\r\n\r\n";
      socket
          .getOutputStream()
          .write((head.formatted(line, headers, body.length()) + body).getBytes(UTF_8));
      String answer = new String(socket.getInputStream().readAllBytes(), UTF_8);
      return new Answer(Integer.parseInt(answer.split(" ", 3)[1]), answer.split("\r\n\r\n", 2)[1]);
    }
  }

  private static Answer post(String path, Map<String, ?> fields) throws IOException {
    String body =
        fields.entrySet().stream()
            .map(it -> it.getKey() + "=" + URLEncoder.encode(it.getValue().toString(), UTF_8))
            .collect(joining("&"));
    return send("POST " + path, "Host: localhost", body);
  }

  private static Object open(String source) throws IOException {
    return post("/open", Map.of("source", source, "dialect", "book", "tailCalls", true)).at("run");
  }

  @ParameterizedTest
  @CsvSource({
    "127.0.0.1:7323, http://127.0.0.1:7323, 200",
    "LOCALHOST:7323, , 200",
    "other.example, , 403",
    "localhost.other.example:7323, http://localhost.other.example:7323, 403",
    "127.0.0.1:7323, http://other.example, 403",
    "127.0.0.1:7323, http://127.0.0.1:8080, 403",
    "127.0.0.1:7323, null, 403"
  })
  void onlyItsOwnHostAndOriginAreAnswered(String host, String origin, int status)
      throws IOException {
    String headers = "Host: " + host + (origin == null ? "" : "\r\nOrigin: " + origin);

    assertThat(send("POST /open", headers, "source=1&dialect=book").status()).isEqualTo(status);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/pom.xml", "/../pom.xml", "/secd/web/Server.class", "/open"})
  void thePageIsAllThatCanBeFetched(String path) throws IOException {
    assertThat(send("GET " + path, "Host: localhost", "").status()).isEqualTo(404);
  }

  @ParameterizedTest
  @CsvSource({"step=-1", "step=1e9", "step=%zz", "landmark=moon", "root=X", "window=0.5"})
  void aMalformedRequestIsRefused(String field) throws IOException {
    String body = "run=" + open("1") + "&" + field;

    assertThat(send("POST /state", "Host: localhost", body).status()).isEqualTo(400);
  }

  @Test
  void aCellBeyondTheHeapIsNoError() throws IOException {
    var query = Map.of("run", open("1"), "root", 999_999_999_999L, "window", 999_999_999_999L);

    assertThat(post("/state", query).at("first")).isEqualTo(0);
  }

  @Test
  void whatIsOverALimitIsRefusedByName() throws IOException {
    String tooLong = "1".repeat(RunRequest.MAX_LENGTH + 1);

    assertThat(post("/open", Map.of("source", tooLong, "dialect", "book")).body())
        .contains("limit of 200,000 characters");
    assertThat(post("/open", Map.of("source", 1, "dialect", "book", "cells", 1_000_001)).body())
        .contains("at most 1,000,000 cells");
    assertThat(send("POST /open", "Host: localhost", "x".repeat(Server.MAX_REQUEST_BYTES + 1)))
        .isEqualTo(new Answer(413, "the request is larger than the limit of 32 MiB"));
  }

  @Test
  void aRunawayProgramIsStoppedWhileAnotherRuns() throws Exception {
    var endless = Map.of("run", open(Drafts.ENDLESS), "step", Long.MAX_VALUE / 10);
    var runaway = new FutureTask<>(() -> post("/state", endless));
    new Thread(runaway).start();

    assertThat(post("/state", Map.of("run", open("(TWICE 21)"), "step", 99)).at("state", "result"))
        .isEqualTo("42");
    assertThat(runaway.get().body()).containsAnyOf("\"unfinished\"", "limit of 20,000,000 steps");
  }

  @Test
  void aSnapshotRunsOnWithItsSource() throws IOException {
    String program = "(REVERSE '(A B C))";
    String snapshot = post("/snapshot", Map.of("run", open(program), "step", 20)).body();
    Answer opened = post("/open", Map.of("name", "s.json", "snapshot", snapshot));
    Answer end = post("/state", Map.of("run", opened.at("run"), "step", 9999));

    assertThat(opened.at("outline", "source")).isEqualTo(program);
    assertThat(end.at("extent", "first")).isEqualTo(20);
    assertThat(end.at("state", "result")).isEqualTo("(C B A)");
  }

  @Test
  void aFileThatIsNoSnapshotGetsAMessage() throws IOException {
    assertThat(post("/open", Map.of("name", "s.json", "snapshot", "[1")).body())
        .contains("cannot restore s.json");
  }

  @Test
  void aPortInUseGetsAMessage() {
    int port = server.address().getPort();

    assertThatThrownBy(() -> Server.start(port, null, Map.of()))
        .hasMessageContaining("port " + port + " is in use");
  }
}
