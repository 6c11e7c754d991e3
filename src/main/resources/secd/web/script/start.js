// Runs before all else, in any browser, to name whatever keeps the page from starting. The page's
// own text covers the case that not even this runs.

(function () {
  const POLICY =
    "The site's security policy (Content-Security-Policy) blocks it. Save the page and open the " +
    "file, or ask the site to serve it with no policy, or with script-src 'unsafe-inline' " +
    "'unsafe-eval' data:; worker-src blob:; style-src 'unsafe-inline'.";
  const REMEDY = " Use Chrome 137, Firefox 131, Safari 18.4 or a later one.";

  /** WebAssembly modules: an empty one, one with a struct type, and one with a try_table. */
  const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];
  const STRUCT_MODULE = EMPTY_MODULE.concat([1, 3, 1, 95, 0]);

  const CATCHING_MODULE = EMPTY_MODULE.concat([
    1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11,
  ]);

  const FEATURES = {
    "WebAssembly with garbage collection and exception references": function () {
      return (
        window.WebAssembly &&
        WebAssembly.validate(new Uint8Array(STRUCT_MODULE)) &&
        WebAssembly.validate(new Uint8Array(CATCHING_MODULE))
      );
    },
    workers: function () {
      return window.Worker;
    },
    DecompressionStream: function () {
      return window.DecompressionStream;
    },
    "import maps": function () {
      return HTMLScriptElement.supports && HTMLScriptElement.supports("importmap");
    },
    "the styles light-dark() and :has()": function () {
      return (
        window.CSS &&
        CSS.supports("color", "light-dark(red, red)") &&
        CSS.supports("selector(:has(a))")
      );
    },
  };

  const message = document.getElementById("unstarted");
  let hasCause = false;

  /** The first cause stands, unless the policy turns out to be behind it. */
  function explain(cause) {
    if ((!hasCause || cause === POLICY) && !document.body.classList.contains("started")) {
      hasCause = true;
      message.textContent = "This page cannot start. " + cause;
      message.hidden = false;
    }
  }

  message.hidden = true;
  document.addEventListener("securitypolicyviolation", function (event) {
    if (event.disposition === "enforce" && event.effectiveDirective !== "img-src") {
      explain(POLICY);
    }
  });
  window.addEventListener("error", function (event) {
    explain("This browser fails at it (" + event.message + ")." + REMEDY);
  });

  const lacking = Object.keys(FEATURES).filter(function (name) {
    return !FEATURES[name]();
  });
  if (lacking.length > 0) {
    explain("This browser lacks " + lacking.join(", ") + "." + REMEDY);
    return;
  }
  try {
    // The engine's runtime needs this, in a worker whose violations are not heard here.
    new Function("");
    new WebAssembly.Module(new Uint8Array(EMPTY_MODULE));
  } catch (refusal) {
    explain(POLICY + " (" + refusal.name + ")");
  }
})();
