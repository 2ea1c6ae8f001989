"""PARA-ATIS, PARA-GEO and PARA-JOB (Ray et al., 5.1), and how such pairs are proposed."""
