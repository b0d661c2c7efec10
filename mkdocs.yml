site_name: Fair Value
site_description: Trading-interview puzzles and game theory, each answer derived and checked by code.
copyright: Text and code under the MIT license.

# The deploying workflow sets both, so that a fork needs no edit.
site_url: !ENV [FAIR_VALUE_SITE_URL, ""]
extra:
  # Not repo_url: given that, Material asks GitHub for statistics.
  repository: !ENV [FAIR_VALUE_REPOSITORY, ""]
  # These sections are linked from the footer, and left out of a reader's contents.
  manual: [Reference, Contributing]

# The chapters and their puzzles are found at build time, and go after their index.
nav:
  - Home: index.md
  - Practice:
      - practice/index.md
      - practice/plan.md
      - practice/arithmetic.md
      - practice/sequences.md
      - practice/quick.md
      - practice/odds.md
      - practice/drill.md
      - practice/review.md
      - practice/mock.md
      - practice/estimate.md
      - practice/sizing.md
      - practice/market.md
      - practice/desk.md
      - practice/progress.md
  - puzzles/index.md
  - Guides:
      - guides/attack.md
      - guides/two-weeks.md
      - guides/roles.md
      - guides/by-heart.md
      - guides/mental-arithmetic.md
      - guides/interview.md
      - guides/games-firms-play.md
      - guides/kinds-of-game.md
      - guides/optimal-or-exploitive.md
      - guides/lessons.md
      - guides/errata.md
      - guides/checks.md
      - guides/glossary.md
      - guides/further-reading.md
  - Reference:
      - reference/command.md
      - reference/python.md
      - reference/progress.md
      - Solvers: reference/solvers/ # Every page in it.
  - Contributing:
      - contributing/tutorial.md
      - contributing/modules.md
      - contributing/pages.md
      - contributing/pictures.md
      - contributing/lab.md
      - contributing/practice.md
      - contributing/search.md
      - contributing/links.md
      - contributing/architecture.md
      - contributing/offline.md
      - contributing/testing.md
      - contributing/speed.md
      - contributing/deploying.md
      - contributing/zensical.md

# The book uses neither Material's scripts nor its palette.
exclude_docs: |
  /permalinks.txt
  /assets/javascripts/
  /assets/stylesheets/palette.*

theme:
  name: material
  font: false # Otherwise Material asks Google for fonts.
  favicon: assets/icon.svg

extra_css:
  - assets/book.css
extra_javascript:
  - { path: assets/book.js, type: module }

plugins:
  - fair-value # Also runs markdown-exec's blocks; see puzzles/site/markdown/blocks.py.
  - mkdocstrings:
      handlers:
        python:
          options:
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_signature_annotations: false
            docstring_section_style: list
            members_order: source

markdown_extensions:
  - puzzles.site.mkdocs.require_plugin # Fails a build in which our plugin does not run.
  - attr_list
  - md_in_html
  - smarty
  - toc:
      title: On this page
      toc_depth: 2 # Deeper headings are inside folds, and would give answers away.
  - pymdownx.arithmatex:
      generic: true
      inline_syntax: [round] # Not dollars: "$3 or $4" is prose.
      block_syntax: [square]
  - pymdownx.blocks.details:
      types:
        - { name: answer, class: answer, title: Show the answer }
        - { name: solution, class: solution }
        - { name: hint, class: hint }
        - { name: fold, class: fold }
  - pymdownx.highlight
  - pymdownx.superfences
