# conda env create -f environment.yml && conda activate boardgames && boardgames lab
name: boardgames
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip>=24
  - altair>=6,<7
  - anywidget>=0.11,<0.12
  - beautifulsoup4>=4.13,<5
  - chardet>=7.4.3,<7.5
  - click>=8.2,<9
  - cloudpickle>=3,<3.2
  - ipython>=8.20,<10
  - ipywidgets>=8.1,<8.2
  - jupyterlab>=4.3,<4.8
  - latex2mathml>=3.81,<4
  - loky>=3.5,<4
  - markupsafe>=2.1,<4
  - mistune>=3,<4
  - msgspec>=0.21,<1
  - nbclient>=0.10,<1
  - nbconvert>=7.16.5,<8
  - nbformat>=5.10,<6
  - numpy>=1.26,<3
  - openpyxl>=3.1,<4
  - pandas>=2.2,<4
  - pooch>=1.8,<2
  - snowballstemmer>=3.0.1,<4
  - tomli-w>=1.1,<2
  - tqdm>=4.66,<5
  - traitlets>=5.14,<6
  - typing-extensions>=4.12,<5
  - vl-convert-python>=1.8,<2.0.0a0
  # For `boardgames export`, which fetches the browser's runtime with npm.
  - nodejs
  # For `boardgames present`.
  - voila>=0.5.8,<0.6
  # For `pytest`.
  - distributed>=2025.1
  - hypothesis>=6.120,<7
  - nbval>=0.11,<0.12
  - pytest>=8.3,<10
  - pytest-xdist>=3.8,<4
  - pip:
      - axe-playwright-python>=0.1.8,<0.2
      - playwright>=1.50,<2
      - --editable .
