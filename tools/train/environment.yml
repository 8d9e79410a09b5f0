# What `npm run train` installs, in a private environment of its own.
name: firelight-training
channels:
  - conda-forge
dependencies:
  - matplotlib-base=3.11.2
  - numpy=2.5.4
  - python=3.12.15
  - pytorch-cpu=2.10.0
