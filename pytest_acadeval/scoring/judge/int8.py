"""Linear layers in 8-bit arithmetic: twice as fast as 32 bits on any x86 CPU with AVX2.

PyTorch's own dynamic quantisation scales a whole batch at once, so that a label would depend on
its neighbours. Here each token has its own scale.
"""

from functools import cache

import torch
from torch import Tensor

# Without VNNI, two products are summed in 16 bits: 2 * 255 * 63 fits, and 2 * 255 * 127 does not.
_WEIGHT_LEVELS = 63
_INPUT_LEVELS = 127
_INPUT_ZERO = 128


class Int8Linear:
    """`inputs @ weight.T + bias`, nearly. `sample` holds typical inputs, one in each row.

    A few input channels are far larger than the rest. Their range is moved into the weights
    (SmoothQuant, Xiao et al. 2023), or they would leave the others only a few levels.
    """

    def __init__(self, weight: Tensor, bias: Tensor, sample: Tensor) -> None:
        centre = sample.mean(0)
        spread = (sample - centre).abs().amax(0)
        spread = spread.clamp(min=float(spread.median()) + 1e-12)
        smoothing = (spread / weight.abs().amax(0).clamp(min=1e-4)).sqrt()
        self._gain, self._shift = 1 / smoothing, -centre / smoothing
        self._bias = bias + weight @ centre
        weight = weight * smoothing
        self._steps = weight.abs().amax(1) / _WEIGHT_LEVELS + 1e-12
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        levels = weight.div_(self._steps[:, None]).round_().to(torch.int8)
        self._packed = torch.ops.onednn.qlinear_prepack(levels, None)

    def __call__(self, inputs: Tensor) -> Tensor:
        inputs = torch.addcmul(self._shift, inputs, self._gain)
        largest = torch.maximum(inputs.amax(1, keepdim=True), -inputs.amin(1, keepdim=True))
        step = largest / _INPUT_LEVELS + 1e-12
        levels = inputs.mul_(1 / step).add_(_INPUT_ZERO + 0.5).to(torch.int16).to(torch.uint8)
        outputs = torch.ops.onednn.qlinear_pointwise(
            levels, 1.0, _INPUT_ZERO, self._packed, self._steps, self._zeros,
            None, 1.0, 0, torch.float32, "none", [], "",
        )  # fmt: skip
        return torch.addcmul(self._bias, outputs, step, out=outputs)


@cache
def int8_works() -> bool:
    """Whether this CPU and this build of PyTorch have the kernels, and get the right answer."""
    if not torch.backends.cpu.get_cpu_capability().startswith("AVX"):
        return False
    weight = torch.arange(64.0 * 64).sin().view(64, 64)
    try:
        found = Int8Linear(weight, weight[0], weight)(weight)
    except (AttributeError, RuntimeError, TypeError):
        return False
    return bool(torch.allclose(found, weight @ weight.T + weight[0], atol=1))
