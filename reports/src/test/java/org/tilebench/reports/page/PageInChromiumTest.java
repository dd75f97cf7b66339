package org.tilebench.reports.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.tilebench.reports.Report;
import org.tilebench.reports.results.Counterexample;
import org.tilebench.reports.results.RunStatus;
import org.tilebench.reports.testing.Fonts;
import org.tilebench.reports.testing.Saved;
import org.tilebench.reports.testing.Tools;

class PageInChromiumTest {
  private static final String HOSTILE = "\"'></script><img src=x onerror=console.error(1)>&amp;%s";
  private static final String START = "0 6 2 1 5 3 4 7 8";
  private static final String GOAL = "1 2 3 4 5 6 7 8 0";

  private static ChromeDriver browser;
  private static String page;

  @BeforeAll
  static void openBrowser(@TempDir Path folder) throws IOException {
    Fonts.require();
    ChromeOptions options = new ChromeOptions().setBinary(Tools.require("chromium").toFile());
    // The sandbox cannot start as root, as in a container. No host name resolves.
    options.addArguments(
        "--headless",
        "--no-sandbox",
        "--disable-dev-shm-usage",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--force-prefers-reduced-motion");
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
    ChromeDriverService driver =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(Tools.require("chromedriver").toFile())
            .build();

    Saved saved =
        new Saved().suite(HOSTILE, "<b>").solver("fast").passed().solves(12, 3, i -> i * 1e-4);
    saved
        .solver("tie-bug")
        .failed(Saved.TIE)
        .solves(11, 3, i -> i * 0.2)
        .ends(12, RunStatus.TIMEOUT);
    List<Integer> board = List.of(1, 0, 2, 3, 4, 5);
    saved.solver(HOSTILE).solves(12, 3, i -> i * 3e-3);
    saved.failed(
        new Counterexample("illegal-move", 2, 3, board, board, "", "ll" + HOSTILE, HOSTILE));
    saved.solver("slow").passed().solves(12, 3, i -> i * 1e-2);
    Report.draw(List.of(saved.in(folder)), folder);
    // Away from its folder, to show that it needs nothing beside it.
    Path alone = Files.createDirectory(folder.resolve("alone")).resolve("index.html");
    page = Files.copy(folder.resolve("index.html"), alone).toUri().toString();
    browser = new ChromeDriver(driver, options);
  }

  @AfterAll
  static void closeBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void load() {
    resize(1280);
    browser.manage().logs().get("performance");
    browser.get(page);
  }

  @AfterEach
  void noConsoleMessageAndNoRequest() throws IOException {
    assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    List<String> requests = new ArrayList<>();
    for (LogEntry entry : browser.manage().logs().get("performance")) {
      JsonNode message = new ObjectMapper().readTree(entry.getMessage()).path("message");
      String url = message.at("/params/request/url").asText();
      if (message.path("method").asText().equals("Network.requestWillBeSent")
          && !url.startsWith("data:")) {
        requests.add(url);
      }
    }
    assertThat(requests).containsExactly(page);
  }

  private static void resize(int width) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static Object texts(String selector) {
    return browser.executeScript(
        "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector);
  }

  /** Reads a 3x3 board from where its tiles are on the screen. */
  private static Object board(String side) {
    return browser.executeScript(
        """
        const frame = arguments[0].getBoundingClientRect(), cells = Array(9).fill(0);
        for (const tile of arguments[0].children) {
          const box = tile.getBoundingClientRect();
          const third = (offset) => Math.round((3 * offset) / frame.width);
          cells[3 * third(box.top - frame.top) + third(box.left - frame.left)] = tile.textContent;
        }
        return cells.join(" ");
        """,
        find(side + " .board"));
  }

  @Test
  void opensWithTheVerdictAndTheWinner() {
    assertThat(find("main > :first-child").getText())
        .isEqualTo("tie-bug and " + HOSTILE + " failed the check");
    assertThat(find(".finding h2").getText()).isEqualTo("fast is fastest");
    assertThat(find(".finding h2").getRect().y).isLessThan(400);
  }

  @Test
  void namesStayTextAndEveryChartShows() {
    assertThat(find("#study1 > h2").getText()).isEqualTo(HOSTILE);
    assertThat(find("#study1-instances td").getText()).isEqualTo("<b>1");
    assertThat(texts("#study1-instances tr:nth-child(3) .s"))
        .isEqualTo(List.of(HOSTILE + " [FAILED]"));
    assertThat(browser.findElements(By.tagName("script"))).hasSize(1);
    assertThat(browser.findElements(By.tagName("img")))
        .hasSize(7)
        .allMatch(image -> "1280".equals(image.getDomProperty("naturalWidth")));
  }

  @Test
  void rowsSortByValueWithTheUnknownLast() {
    String times = "#study1-instances td:nth-child(6)";
    WebElement header = find("#study1-instances th:nth-child(6) button");
    header.click();
    assertThat(texts(times))
        .asInstanceOf(LIST)
        .startsWith("100 µs", "200 µs")
        .endsWith("2.2 s", "–");
    header.sendKeys(Keys.ENTER);
    assertThat(texts(times)).asInstanceOf(LIST).startsWith("2.2 s", "2 s").endsWith("100 µs", "–");
    find("#study1-instances th button").click();
    assertThat(texts("#study1-instances td:first-child"))
        .asInstanceOf(LIST)
        .startsWith("<b>1")
        .endsWith("<b>12");
  }

  @Test
  void rowsFilter() {
    find("#study1-instances input").sendKeys("TIME tie");
    assertThat(texts("#study1-instances tr:not([hidden]) td:first-child"))
        .isEqualTo(List.of("<b>12"));
  }

  @Test
  void theMouseSteps() {
    assertThat(List.of(board(".expected"), board(".actual"), board(".goal")))
        .containsExactly(START, START, GOAL);
    find("[data-go=next]").click();
    assertThat(board(".actual")).isEqualTo("1 6 2 0 5 3 4 7 8");
    find("[data-go=fork]").click();
    assertThat(board(".expected")).isEqualTo("1 6 2 4 5 3 0 7 8");
    assertThat(board(".actual")).isEqualTo("1 6 2 5 0 3 4 7 8");
    assertThat(find("output").getText()).isEqualTo("Move 2 of 10: the paths part here");
    find(".actual .path :last-child").click();
    assertThat(List.of(board(".expected"), board(".actual"))).containsOnly(GOAL);
  }

  @Test
  void theKeyboardSteps() {
    WebElement stepper = find(".stepper");
    stepper.sendKeys(Keys.ARROW_LEFT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    assertThat(board(".expected")).isEqualTo("1 6 2 0 5 3 4 7 8");
    stepper.sendKeys(Keys.END, Keys.ARROW_RIGHT);
    assertThat(board(".actual")).isEqualTo(GOAL);
    assertThat(find(".actual .state").getText()).isEqualTo("At the goal.");
    stepper.sendKeys(Keys.HOME);
    assertThat(board(".actual")).isEqualTo(START);
  }

  @Test
  void anIllegalMoveIsPointedOut() {
    find(".stepper + .stepper").sendKeys(Keys.END);
    assertThat(find(".stepper + .stepper .actual .state").getText())
        .isEqualTo("Move 2, l, leaves the board.");
    assertThat(find("output").getText()).isEqualTo("Move 0 of 10");
  }

  @Test
  void aPhoneNeedsNoSidewaysScrollingAndHasTheBoardsSideBySide() {
    resize(360);
    assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(360);
    assertThat(find(".actual .board").getRect().y).isEqualTo(find(".expected .board").getRect().y);
  }
}
