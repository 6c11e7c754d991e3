package secd.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The server, as a client on this computer sees it. */
class ServerTest {
  private static Server server;

  private record Answer(int status, String body) {}

  @BeforeAll
  static void start() throws IOException {
    server = Server.start(0, "the page");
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

    assertThat(send("GET /", headers, "").status()).isEqualTo(status);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/pom.xml", "/../pom.xml", "/secd/web/Server.class", "/open"})
  void thePageIsAllThatCanBeFetched(String path) throws IOException {
    assertThat(send("GET " + path, "Host: localhost", "").status()).isEqualTo(404);
  }

  @Test
  void thePageIsServedUnderAnyPrefixAndNothingIsPosted() throws IOException {
    assertThat(send("GET /course/secd/", "Host: localhost", ""))
        .isEqualTo(new Answer(200, "the page"));
    assertThat(send("POST /", "Host: localhost", "").status()).isEqualTo(404);
  }

  @Test
  void aPortInUseGetsAMessage() {
    int port = server.address().getPort();

    assertThatThrownBy(() -> Server.start(port, ""))
        .hasMessageContaining("port " + port + " is in use");
  }
}
