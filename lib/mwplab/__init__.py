"""Math word problems in low-resource languages: corpora, solvers, generators and worksheets."""
