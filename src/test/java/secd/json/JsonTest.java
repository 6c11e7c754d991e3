package secd.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.diagnostic.Fault;

class JsonTest {
  record Point(int x, List<String> names) {}

  @Test
  void textCannotEndAScriptElement() {
    String json = Json.write(new Point(1, List.of("</script><!--")));

    assertThat(json).doesNotContain("<");
    assertThat(Json.parse(json)).isEqualTo(Map.of("x", 1, "names", List.of("</script><!--")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{", "{} {}", "(1)"})
  void whatIsNotJsonIsAFault(String text) {
    assertThatThrownBy(() -> Json.parse(text))
        .isInstanceOf(Fault.class)
        .hasMessageContaining("not JSON");
  }
}
