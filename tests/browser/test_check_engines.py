"""C++ and Java in Firefox and WebKit."""

from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.check_tab import LONG
from tests.browser.test_engines import driver  # noqa: F401 (a fixture)
from tests.hosting import MAZE_LINK
from tests.programs import FOLDER

SOURCE = "#include <iostream>\nint a[2], n;\nint main() { std::cin >> n; std::cout << 2 + a[n]; }"


def run(driver, host, source):  # noqa: F811
    """Gives the verdict and the output."""

    def find(selector):
        wait = WebDriverWait(driver, LONG / 1000, 0.25)
        return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))

    driver.set_window_size(1280, 800)
    driver.get(host.address + MAZE_LINK)
    find("#tab-check").click()
    driver.execute_script("arguments[0].focus()", find(".cm-content"))
    driver.execute_script("document.execCommand('insertText', false, arguments[0])", source)
    find(".language:not(:empty)")
    find('[data-text="check.run"]').click()
    find(".check-result:has(> .busy[hidden]) .verdict:not(:empty)")
    return find(".verdict").text, find(".listing.got pre").get_attribute("textContent").strip()


def test_cpp_compiles_runs_and_names_a_bad_index(driver, host):  # noqa: F811
    verdict, output = run(driver, host, SOURCE)
    assert "Line 3: An index is out of bounds" in verdict
    assert output.lstrip("-").isdigit()


def test_java_is_translated_and_runs(driver, host):  # noqa: F811
    verdict, _ = run(driver, host, (FOLDER / "Marbles.java").read_text())
    assert "right on this board" in verdict
