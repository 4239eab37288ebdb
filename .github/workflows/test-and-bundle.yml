# This has never been run.
name: Test and bundle
on: [push, pull_request]

jobs:
  test-and-bundle:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - name: Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo python3 -B -c "import run; run.install_system_packages('test')"
      - run: python run.py test
      - run: python run.py bundle
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/*.zip
