"""The heart of the Muon optimiser. `torch.optim.Muon` works in bfloat16, which few CPUs have."""

import torch

NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
NEWTON_SCHULZ_STEPS = 4


def orthogonalised(matrices: torch.Tensor) -> torch.Tensor:
    """Brings the singular values of each of a stack of matrices near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalised(matrices.mT).mT
    linear, cubic, quintic = NEWTON_SCHULZ
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-9)
    for _ in range(NEWTON_SCHULZ_STEPS):
        gram = matrices @ matrices.mT
        blend = torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrices = torch.baddbmm(matrices, blend, matrices, beta=linear)
    return matrices
