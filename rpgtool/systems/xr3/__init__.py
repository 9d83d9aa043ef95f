"""XR-III, Modo Passatempo, by Cárlisson Galdino."""
