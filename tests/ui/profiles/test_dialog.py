from decimal import Decimal

from scout_app.hunt import profiles as profile_book
from scout_app.judge.profile import Profile, Requirement, shipped_profiles
from scout_app.model.fit import Fit
from scout_app.system.memory_reports import Stick
from scout_ui.profiles.dialog import ProfileEditor
from tests.support.fields import pick, type_in


def open_editor(app, profile=None, **options):
    editor, saved = ProfileEditor(app.services, profile, app.window, **options), []
    editor.saved.connect(saved.append)
    editor.open()
    return editor, saved


def save(app, editor, saved):
    app.click(editor.save)
    return app.until(lambda: saved)[0]


def test_every_shipped_profile_survives_open_and_save(app):
    for name, profile in shipped_profiles().items():
        editor, saved = open_editor(app, profile)
        shown = {spec: row.editor.read() for spec, row in editor.form.requirements.rows.items()}

        assert save(app, editor, saved).model_dump_json() == profile.model_dump_json()
        assert not app.scout.profiles.is_edited(name)
        assert {spec: each for spec, each in shown.items() if each} == {
            spec: each.model_copy(update={"only_if_stated": False})
            for spec, each in profile.requirements.items()
        }


def test_what_only_a_file_can_say_is_kept(app):
    odd = {"speed": Requirement(one_of=(2666, 3200), at_least=3000), "ecc": Requirement(one_of=(True, False))}
    profile = Profile(name="odd", title="Odd", kind="ram", requirements=odd)
    assert save(app, *open_editor(app, profile)) == profile


def test_a_new_profile_from_an_empty_form(app):
    editor, saved = open_editor(app)
    app.click(editor.save)
    app.sees("Give the profile a name.", editor)
    form = editor.form
    type_in(form.title, "Drives for my NAS")
    pick(form.kind, "Hard drive")
    rows = form.requirements.rows
    capacity = rows["capacity_gb"].editor
    pick(capacity.mode, "Between")
    type_in(capacity.first, "4 TB")
    type_in(capacity.second, "500")
    app.click(editor.save)
    app.sees("Capacity: The first number must be the smaller one.", editor)
    assert not saved

    type_in(capacity.second, "12 TB")
    rows["interface"].editor.boxes["sata"].click()
    pick(rows["interface"].if_stated, "Only if stated")
    pick(rows["shingled"].editor.choice, "No")
    app.click(form.references.add)
    type_in(form.references.rows[0].variant, "4tb")
    type_in(form.references.rows[0].price, "64,50")
    profile = save(app, editor, saved)

    assert app.scout.profiles.all()["drives-for-my-nas"] == profile
    assert profile.requirements == {
        "medium": Requirement(one_of=("hdd",)),
        "capacity_gb": Requirement(at_least=4000, at_most=12000),
        "interface": Requirement(one_of=("sata",), only_if_stated=True),
        "shingled": Requirement(one_of=(False,)),
    }
    assert (profile.unit, profile.references["4 TB"].price) == ("TB", Decimal("64.50"))


def test_a_tried_title_follows_the_form(app):
    editor, _ = open_editor(app, shipped_profiles()["laptop-ram-ddr4"])
    type_in(editor.trial.title, "Kingston 2x16GB DDR4 2666 SODIMM")
    app.sees("Speed: 2666 MT/s\nWanted: 3200 MT/s or more", editor)
    app.until(lambda: editor.trial.report and editor.trial.report.fit is Fit.NO)

    type_in(editor.form.requirements.rows["speed"].editor.first, "2400")

    app.until(lambda: editor.trial.report and editor.trial.report.fit is Fit.FITS)
    app.click(editor.cancel)
    assert not app.scout.profiles.is_edited("laptop-ram-ddr4")


def test_match_this_computer_fills_the_form_or_says_why_not(app, monkeypatch):
    sticks = []
    monkeypatch.setattr(profile_book, "read_installed_memory", lambda: sticks)
    editor, saved = open_editor(app, match_this_computer=True)
    app.sees("does not report its kind of memory", editor)

    sticks += [Stick(size_gb=8, generation="DDR4", form="sodimm", speed=3200)] * 2
    app.click(editor.match)
    app.sees("check the sizes against its manual", editor)

    assert save(app, editor, saved).requirements == app.scout.profiles.match_this_computer().requirements


def test_a_new_usual_cost_is_in_tab_order_and_cannot_silently_replace_another(app):
    editor, saved = open_editor(app, shipped_profiles()["laptop-ram-ddr4"])
    references = editor.form.references
    references.add.click()
    added = references.rows[-1]
    app.until(added.isVisible)
    added.remove.setFocus()
    editor.focusNextPrevChild(True)
    assert editor.focusWidget() is references.add

    type_in(added.variant, "32gb")
    type_in(added.price, "1")
    app.click(editor.save)
    app.sees("32 GB has two usual costs.", editor)
    assert not saved
