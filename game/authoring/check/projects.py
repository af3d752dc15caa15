"""Jobs and trials that would not do what they were written to do."""

from game.authoring.check.faults import Fault, Faults
from game.content.problems import suggestion
from game.content.schema.pack import Content
from game.content.walk import Route


def faults(content: Content) -> Faults:
    owners: dict[str, str] = {}
    route: Route
    for name, project in content.projects.items():
        for key, job in project.jobs.items():
            route = ("projects", name, "jobs", key)
            if not (job.item or job.tag or job.money or job.check):
                yield Fault(route, f"The job '{key}' costs nothing. Give it an `item`, `tag`, `money` or `check`.")
            if owners.setdefault(key, name) != name:
                yield Fault(route, f"The project '{owners[key]}' has a job called '{key}' too. Rename one.", "error")
        for number, trial in enumerate(project.trials):
            route = ("projects", name, "trials", number)
            for key in trial.wants:
                if key not in project.jobs:
                    yield Fault((*route, "wants"), f"There is no job called '{key}'. {suggestion(key, project.jobs)}")
            scene = content.scenes.get(trial.scene)
            if scene and not len(scene.weeks) == len(scene.days) == len(scene.blocks) == 1:
                yield Fault((*route, "scene"), f"A trial needs a date. Give '{scene.id}' one week, day and block.")
