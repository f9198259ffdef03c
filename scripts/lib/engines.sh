# The browsers and WebDriver servers of tests/integration/engines.spec.js. Source it after setup.sh.

GECKODRIVER_VERSION=0.37.1

need_engines() {
  need_program chromedriver chromium-driver
  need_program firefox firefox-esr
  need_program WebKitWebDriver webkit2gtk-driver
  need_program Xvfb xvfb
  need_program pdftotext poppler-utils
  has geckodriver && return
  say "Installing geckodriver $GECKODRIVER_VERSION"
  from_conda geckodriver $GECKODRIVER_VERSION geckodriver || from_cargo geckodriver $GECKODRIVER_VERSION geckodriver
}
