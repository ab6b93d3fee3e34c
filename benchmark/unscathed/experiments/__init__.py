"""The studies of `unscathed experiment`: of the pipelines, and of the grader itself."""
