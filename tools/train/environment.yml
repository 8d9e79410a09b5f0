# What `npm run train` installs, in a private environment of its own.
# PyTorch comes built for CUDA where there is an NVIDIA driver.
name: firelight-training
channels:
  - conda-forge
dependencies:
  - matplotlib-base=3.11.2
  - numpy=2.5.4
  - onnx=1.21.0
  - onnxscript=0.5.6
  - python=3.12.15
  - pytorch=2.10.0
