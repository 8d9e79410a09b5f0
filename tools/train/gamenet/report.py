"""What a run prints. A model is chosen by the exams, never by these (G-LESSON-2)."""

from .marks import Marks


def report_card(marks: dict[str, Marks]) -> tuple[str, str]:
    """A line for each piece, on lessons that it had not seen, and one line for them all."""
    lines = [f"{'piece':14}{'lessons':>9}{'loss':>9}{'wrong':>9}{'error':>9}{'99%':>9}"]
    for name, (loss, wrong, error) in marks.items():
        worst = error.kthvalue(max(1, len(error) * 99 // 100)).values if len(error) else error.sum()
        lines.append(
            f"{name:14}{len(loss):9}{loss.mean():9.4f}{wrong.float().mean():9.2%}{error.mean():9.4f}{worst:9.4f}"
        )
    loss = sum(each.loss.mean().item() for each in marks.values())
    wrong = sum(each.wrong.float().mean().item() for each in marks.values()) / len(marks)
    return "\n".join(lines) + "\n", f"loss {loss:.3f}, {wrong:.2%} of lessons with a wrong choice"
