# The blog engines that tests/integration builds sites with. Source it after setup.sh.

HUGO_VERSION=0.162.1
MDBOOK_VERSION=0.5.2
MKDOCS_MATERIAL_VERSION=9.8.3
QUARTO_VERSION=1.9.38

need_hugo() {
  has hugo && return
  say "Installing Hugo"
  from_conda hugo $HUGO_VERSION hugo || from_debian hugo || fail "Hugo is needed: https://gohugo.io"
}

# With Minima, the theme of a new site.
need_jekyll() {
  has jekyll && gem list --installed --exact minima &>/dev/null && return
  say "Installing Jekyll"
  from_debian jekyll jekyll-theme-minima || fail "Jekyll and its theme are needed: gem install jekyll minima"
}

# from_pypi PACKAGE VERSION PROGRAM
from_pypi() {
  local create=(python3 -m venv --clear "$TOOLS/$3")
  "${create[@]}" || { from_debian python3-venv && "${create[@]}"; } || fail "Python 3 is needed, with venv."
  "$TOOLS/$3/bin/pip" install --quiet "$1==$2" >&2
  link_tool "$TOOLS/$3/bin/$3"
}

need_mkdocs() {
  [[ -x $TOOLS/bin/mkdocs ]] && return
  say "Installing Material for MkDocs $MKDOCS_MATERIAL_VERSION"
  from_pypi mkdocs-material $MKDOCS_MATERIAL_VERSION mkdocs
}

need_mdbook() {
  has mdbook && return
  say "Installing mdBook $MDBOOK_VERSION"
  from_conda mdbook $MDBOOK_VERSION mdbook || from_cargo mdbook $MDBOOK_VERSION mdbook
}

need_quarto() {
  has quarto && return
  say "Installing Quarto $QUARTO_VERSION"
  if from_conda quarto $QUARTO_VERSION quarto; then
    # This build finds its parts only in an activated environment.
    rm "$TOOLS/bin/quarto"
    printf '#!/usr/bin/env bash\nexec micromamba run --prefix %q quarto "$@"\n' "$(realpath "$TOOLS/quarto")" >"$TOOLS/bin/quarto"
    chmod +x "$TOOLS/bin/quarto"
  else
    from_pypi quarto-cli $QUARTO_VERSION quarto
  fi
}
